google:
  short: Google
  full: "Google. [Classification: Accuracy, recall, precision, and related metrics](https://developers.google.com/machine-learning/crash-course/classification/accuracy-precision-recall). *Machine Learning Crash Course*."
jurafsky:
  short: Jurafsky and Martin
  full: Jurafsky and Martin (2026 draft). [*Speech and Language Processing*](https://web.stanford.edu/~jurafsky/slp3/), 3rd edition, chapter 4.
saito:
  short: Saito and Rehmsmeier 2015
  full: Saito and Rehmsmeier (2015). [The Precision-Recall Plot Is More Informative than the ROC Plot When Evaluating Binary Classifiers on Imbalanced Datasets](https://doi.org/10.1371/journal.pone.0118432). *PLOS ONE* 10(3), e0118432.
conll:
  short: Tjong Kim Sang and De Meulder 2003
  full: Tjong Kim Sang and De Meulder (2003). [Introduction to the CoNLL-2003 Shared Task](https://aclanthology.org/W03-0419/). *CoNLL at HLT-NAACL*, 142–147.
rijsbergen:
  short: van Rijsbergen 1979
  full: van Rijsbergen (1979). *Information Retrieval*, 2nd edition, chapter 7. Butterworths.
