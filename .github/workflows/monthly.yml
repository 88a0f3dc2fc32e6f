# Runs the tests each month, to notice when the world has changed round a quiet project.
# GitHub disables a scheduled workflow after 60 days without activity. With the schedule in a file
# of its own, pushes and pull requests are still tested after that.
name: Monthly

on:
  schedule:
    - cron: "17 5 1 * *"

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml
