from scoring.uncertainty import bootstrap


def share_right(marks: list[int]) -> float:
    return sum(marks) / len(marks)


for right in [7, 10]:
    marks = [1] * right + [0] * (10 - right)  # 1 for each right answer
    low, high = bootstrap(marks, share_right)
    print(f"{right} of 10: {low:.2f} to {high:.2f}")
