opitz:
  short: Opitz and Burst
  full: Opitz and Burst. [Macro F1 and Macro F1](https://arxiv.org/abs/1911.03347). arXiv:1911.03347.
