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
