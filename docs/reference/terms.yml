# Each term is defined here once, under the lesson that introduces it. It then appears in that
# lesson's glossary, on the glossary page, and as a tooltip on the words in `tooltip_on`.
# `section` is the address of the heading that teaches it. An `example` may hold placeholders.

what-is-a-score:
  - term: Gold label
    section: the-three-atoms
    means: The reference answer for one item, fixed beforehand. It is trusted, but can be wrong.
    example: "{{ tickets.positives }} of the {{ tickets.total }} tickets have the gold label urgent."
    also: ground truth
    tooltip_on: [gold label, gold labels]
  - term: Metric
    section: the-three-atoms
    means: A rule that turns comparisons of predictions with gold labels into one number.
  - term: Confusion matrix
    section: the-confusion-matrix
    means: A grid that counts the items by gold label and by prediction.
    example: On this site, gold labels are in rows and predictions in columns.
    also: a contingency table
    tooltip_on: [confusion matrix]
  - term: True positive
    section: the-confusion-matrix
    short: TP
    means: The model said yes, and was right.
    example: The tickets have {{ tickets.tp }}.
    also: a hit
    tooltip_on: [TP]
  - term: False positive
    section: the-confusion-matrix
    short: FP
    means: The model said yes, and was wrong.
    example: The tickets have {{ tickets.fp }}.
    also: a false alarm, or a type I error
    tooltip_on: [FP]
  - term: False negative
    section: the-confusion-matrix
    short: FN
    means: The model said no, and was wrong.
    example: The tickets have {{ tickets.fn }}.
    also: a miss, or a type II error
    tooltip_on: [FN]
  - term: True negative
    section: the-confusion-matrix
    short: TN
    means: The model said no, and was right.
    example: The tickets have {{ tickets.tn }}.
    also: a correct rejection
    tooltip_on: [TN]
  - term: Accuracy
    section: accuracy-how-often-is-it-right
    means: Of all the items, the share that the model got right.
    example: For the tickets, {{ tickets.accuracy.fraction }} = {{ tickets.accuracy }}.
    tooltip_on: [accuracy]
  - term: Precision
    section: precision-can-you-trust-a-flag
    means: Of the items that the model called positive, the share that really are.
    example: For the tickets, {{ tickets.precision.fraction }} = {{ tickets.precision }}.
    also: positive predictive value
    tooltip_on: [precision]
  - term: Recall
    section: recall-how-much-does-it-find
    means: Of the items that really are positive, the share that the model found.
    example: For the tickets, {{ tickets.recall.fraction }} = {{ tickets.recall }}.
    also: sensitivity, or the true-positive rate
    tooltip_on: [recall]
  - term: F1
    section: f1-one-number-for-both
    means: The harmonic mean of precision and recall. It is high only when both are.
    example: For the tickets, {{ tickets.f1.fraction }} = {{ tickets.f1 }}.
    also: the F-score or F-measure
    tooltip_on: [F1]
  - term: Class imbalance
    section: why-accuracy-lies
    means: One kind of item far outnumbers another, so that ignoring the rare kind still gives high accuracy.
    example: The quiet inbox has {{ quiet.positives }} urgent tickets in {{ quiet.total }}.
    tooltip_on: [class imbalance]
  - term: Lazy baseline
    section: f1-can-be-fooled-too
    means: A model that gives every item the same answer. Its score is the one to beat.
    also: a dummy or constant classifier
    tooltip_on: [lazy baseline]

marbles:
  - term: Model
    section: the-example
    means: A program that has learned from examples to make a call about new items.
  - term: Class
    section: accuracy
    means: One of the kinds that an item can be, such as blue or orange.
  - term: Positive class
    section: the-example
    means: The class that you are looking for. Precision, recall and F1 all depend on this choice.
  - term: Test set
    section: the-example
    means: Items with gold labels that the model never saw while learning, kept for scoring it.
    tooltip_on: [test set]
  - term: Harmonic mean
    section: f1
    means: An average that leans to the smaller number. For two numbers, it is twice their product divided by their sum.
    tooltip_on: [harmonic mean]

thresholds:
  - term: Threshold
    section: from-scores-to-calls
    means: The score at or above which a model's call counts as positive.
    also: the cut-off, or operating point
    tooltip_on: [threshold]
  - term: False-positive rate
    section: two-curves
    means: Of the items that really are negative, the share that the model flagged.
    tooltip_on: [false-positive rate]
  - term: Specificity
    section: two-curves
    means: Of the items that really are negative, the share rightly left alone. It is 1 minus the false-positive rate.
    also: the true-negative rate
  - term: Precision-recall curve
    section: two-curves
    means: Precision plotted against recall, for every threshold.
  - term: ROC curve
    section: two-curves
    means: Recall plotted against the false-positive rate, for every threshold.
    tooltip_on: [ROC curve]
  - term: ROC AUC
    section: one-number-for-each-curve
    means: The area under the ROC curve. It is the chance that a random positive outscores a random negative.
    tooltip_on: [ROC AUC]
  - term: Average precision
    section: one-number-for-each-curve
    means: The mean of the precision at each point where a positive is found, going down the scores.
    tooltip_on: [average precision]
  - term: Validation set
    section: a-real-model
    means: Items kept apart from training and from the test set, for making choices such as the threshold.
    also: a development set
    tooltip_on: [validation set]
  - term: Leakage
    section: a-real-model
    means: Letting the data that you report on influence the model or its settings, which flatters the score.

many-classes:
  - term: Support
    section: three-averages
    means: The number of gold items in a class.
  - term: Macro average
    section: three-averages
    means: The plain mean of the classes' scores, so that each class has one vote.
    tooltip_on: [macro F1, Macro F1]
  - term: Weighted average
    section: three-averages
    means: The mean of the classes' scores, with each class weighted by its number of gold items.
    tooltip_on: [weighted F1, Weighted F1]
  - term: Micro average
    section: three-averages
    means: One score computed from all the classes' counts added together.
    tooltip_on: [micro F1, Micro F1]

names:
  - term: Entity
    section: a-name-is-a-span-with-a-type
    means: A span, or stretch of text, together with a type such as person or place.
    also: a named entity; finding them is named-entity recognition, or NER
  - term: Exact match
    section: counting-by-the-exact-rule
    means: The rule that a mark is right only if its start, end and type all match a gold name.
    tooltip_on: [exact match]
  - term: Overlap match
    section: a-gentler-rule
    means: The rule that a mark is right if it has a gold name's type and shares some of its text. Each is matched once.
  - term: Token
    section: words-or-names
    means: One piece of a text as a program sees it, usually a word or a punctuation mark.
  - term: Token accuracy
    section: a-real-model
    means: The share of tokens that got the right tag. It flatters, because most tokens are outside any name.
  - term: BIO tags
    section: how-names-are-written-down
    means: One tag for each token, saying whether it begins a name, is inside one, or is outside.
    also: IOB2

uncertainty:
  - term: Confidence interval
    section: a-score-is-an-estimate
    means: A range of true values that fit a measured score, from a recipe that catches the truth about 95% of the time.
    also: error bars
  - term: Standard error
    section: two-recipes
    means: The typical distance between a sample's score and the true value.
    tooltip_on: [standard error]
  - term: Wilson interval
    section: two-recipes
    means: A confidence interval for a share that stays sensible with few items, and near 0 or 1.
  - term: Bootstrap
    section: the-bootstrap
    means: Estimating an interval by scoring many test sets, each redrawn from your own with repeats.
    tooltip_on: [bootstrap]
  - term: McNemar test
    section: two-models-on-the-same-items
    means: A test of whether two models differ in accuracy, using the items that only one of them got right.
  - term: P-value
    section: two-models-on-the-same-items
    means: How often luck alone would give a gap at least this large, if there were no true difference.
    tooltip_on: [p-value]

golden-set:
  - term: Golden set
    section: choose-the-items
    means: A test set that was sampled and labelled with care, and is kept fixed.
  - term: Over-sampling
    section: choose-the-items
    means: Taking more of a rare class than a random draw would give.
  - term: Labeller
    section: write-guidelines-and-label-twice
    means: A person, or a model, who gives items their labels.
    also: an annotator, a rater or a coder
  - term: Raw agreement
    section: agreement-and-luck
    means: The share of items to which two labellers gave the same label.
    also: observed agreement
    tooltip_on: [raw agreement]
  - term: Chance agreement
    section: agreement-and-luck
    means: How often two labellers would agree if each dealt out their own mix of labels at random.
  - term: Cohen's kappa
    section: agreement-and-luck
    means: How much of the way from chance agreement to perfect agreement two labellers got.
    tooltip_on: [kappa]
  - term: Krippendorff's alpha
    section: more-labellers-and-gaps
    means: Agreement beyond chance for any number of labellers, allowing for skipped items.
  - term: Judge
    section: a-language-model-as-judge
    means: A language model that is asked to label or grade items.
