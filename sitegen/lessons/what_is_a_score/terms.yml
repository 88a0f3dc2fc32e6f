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
