brown:
  short: Brown, Cai and DasGupta 2001
  full: Brown, Cai and DasGupta (2001). [Interval Estimation for a Binomial Proportion](https://doi.org/10.1214/ss/1009213286). *Statistical Science* 16(2), 101–133.
dietterich:
  short: Dietterich 1998
  full: Dietterich (1998). [Approximate Statistical Tests for Comparing Supervised Classification Learning Algorithms](https://doi.org/10.1162/089976698300017197). *Neural Computation* 10(7), 1895–1923.
lam:
  short: Lam, Gopal and Qian
  full: Lam, Gopal and Qian. [Confidence Intervals for the F1 Score](https://arxiv.org/abs/2309.14621). arXiv:2309.14621.
miller:
  short: Miller 2024
  full: Miller (2024). [Adding Error Bars to Evals](https://arxiv.org/abs/2411.00640). arXiv:2411.00640.
wilson:
  short: Wilson 1927
  full: Wilson (1927). [Probable Inference, the Law of Succession, and Statistical Inference](https://doi.org/10.1080/01621459.1927.10502953). *Journal of the American Statistical Association* 22(158), 209–212.
