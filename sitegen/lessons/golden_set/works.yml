cohen:
  short: Cohen 1960
  full: Cohen (1960). [A Coefficient of Agreement for Nominal Scales](https://doi.org/10.1177/001316446002000104). *Educational and Psychological Measurement* 20(1), 37–46.
