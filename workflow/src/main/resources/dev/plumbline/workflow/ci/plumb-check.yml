# Written by 'plumb ci install'. It runs a pull request's code, so give it no secret.
name: plumb check

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]
  # For plumb.yml, whose own pushes start no workflow.
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: plumb-check-${{ github.ref }}
  cancel-in-progress: true

env:
  PLUMBLINE_URL: %%URL%%
  PLUMBLINE_COMMIT: '%%COMMIT%%'

defaults:
  run:
    shell: bash

jobs:
  check:
    # A change that waits at a gate has tests that are meant to be red.
    if: ${{ !(github.event.pull_request.draft && startsWith(github.head_ref, 'plumb/')) }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      %%BUILD%%
      %%TOOLS%%
      - name: Check
        run: plumb check
