name: Pages

on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]
  workflow_dispatch:

permissions:
  actions: read
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  # deploy-pages names a deployment by github.sha, the newest commit, and drops a second one of
  # that name. So only that commit is ever published. Every run asks afresh whether it has passed,
  # whichever CI run set this one off, because a later run takes the place of one that is waiting.
  check:
    runs-on: ubuntu-latest
    outputs:
      publish: ${{ steps.check.outputs.publish }}
    steps:
      - id: check
        env:
          GH_TOKEN: ${{ github.token }}
          # The list of runs may lag behind the event.
          JUST_PASSED: ${{ github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push' && github.event.workflow_run.head_sha }}
        run: |
          repo="repos/$GITHUB_REPOSITORY"
          source=$(gh api "$repo/pages" --jq .build_type) || source=off
          newest=$(gh api "$repo/commits/main" --jq .sha)
          runs="$repo/actions/workflows/ci.yml/runs?event=push&status=success&head_sha=$GITHUB_SHA"
          passes=$(gh api "$runs" --jq .total_count)
          if [ "$source" != workflow ]; then
            echo "::notice::Not published: the source of Pages is not GitHub Actions."
          elif [ "$GITHUB_SHA" != "$newest" ]; then
            echo "::notice::Not published: $GITHUB_SHA is not the newest commit of main."
          elif [ "$JUST_PASSED" != "$GITHUB_SHA" ] && [ "$passes" = 0 ]; then
            echo "::notice::Not published: CI has not passed on $GITHUB_SHA."
          else
            echo "publish=true" >> "$GITHUB_OUTPUT"
          fi

  publish:
    needs: check
    if: needs.check.outputs.publish == 'true'
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m game build "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - id: deployment
        uses: actions/deploy-pages@v5
