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
