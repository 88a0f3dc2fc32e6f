from scoring import score

y_true = ["cat", "cat", "dog", "dog", "dog"]
y_pred = ["cat", "dog", "dog", "Dog", None]

report = score.labels(y_true, y_pred, positive="dog")
print(report.as_json()["accuracy"]["value"])
