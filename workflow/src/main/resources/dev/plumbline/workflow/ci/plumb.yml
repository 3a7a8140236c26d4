# Written by 'plumb ci install'. Text from an event reaches a shell only in a variable: keep it so.
name: plumb

on:
  workflow_dispatch:
    inputs:
      request:
        description: What should change. Leave it empty to go on with a change
      change:
        description: The change's id. With neither field, every active change goes on
  issue_comment:
    types: [created]
  # Takes up comments that started no job, and changes that ran out of time.
  schedule:
    - cron: 17 */6 * * *

permissions: {}

env:
  PLUMBLINE_URL: %%URL%%
  PLUMBLINE_COMMIT: '%%COMMIT%%'

defaults:
  run:
    shell: bash

jobs:
  # Anyone can start this job with a comment, so it has no secret and checks nothing out.
  select:
    if: >-
      (github.event_name == 'workflow_dispatch' && (inputs.request || inputs.change)) ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/plumb') &&
      github.event.comment.user.type == 'User')
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      pull-requests: read
    outputs:
      changes: ${{ steps.select.outputs.changes }}
    steps:
      - id: select
        name: Find the change
        env:
          TOKEN: ${{ github.token }}
          CHANGE: ${{ inputs.change }}
          PULL: ${{ github.event.issue.number }}
          AUTHOR: ${{ github.event.comment.user.login }}
        run: |
          %%API%%
          if [[ $PULL ]]; then
            permission=$(api "collaborators/$AUTHOR/permission" | jq -r .permission)
            CHANGE=$(api "pulls/$PULL" | jq -r 'select(.state == "open" and .head.repo.id == .base.repo.id)
              | .head.ref | select(startswith("plumb/")) | ltrimstr("plumb/")')
            if [[ ! $CHANGE || ! $permission =~ ^(write|admin)$ ]]; then
              echo "The author cannot write here, or this is no open pull request of a change."
              exit
            fi
          elif [[ ! $CHANGE ]]; then
            CHANGE=$(jq -r '[.inputs.request | ascii_downcase | scan("[a-z][a-z0-9]*")][:5] | join("-")[:40]
              | rtrimstr("-")' "$GITHUB_EVENT_PATH")
            CHANGE=${CHANGE:-change}-$GITHUB_RUN_NUMBER
          fi
          if [[ ! $CHANGE =~ ^[a-z][a-z0-9-]{1,60}$ ]]; then
            echo "::error::A change's id has 2 to 61 lowercase letters, digits and hyphens, and starts with a letter."
            exit 1
          fi
          echo "changes=[\"$CHANGE\"]" >>"$GITHUB_OUTPUT"

  list:
    if: >-
      github.event_name == 'schedule' ||
      (github.event_name == 'workflow_dispatch' && !inputs.request && !inputs.change)
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
    outputs:
      changes: ${{ steps.list.outputs.changes }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      %%BUILD%%
      - id: list
        name: List the active changes
        run: |
          %%REMOTE%%
          plumb change list --active --json | tee "$RUNNER_TEMP/list.json"
          jq -r '[.changes[].id] | select(length > 0) | "changes=\(tojson)"' "$RUNNER_TEMP/list.json" >>"$GITHUB_OUTPUT"

  run:
    needs: [select, list]
    if: ${{ !cancelled() && (needs.select.outputs.changes || needs.list.outputs.changes) }}
    strategy:
      fail-fast: false
      max-parallel: 4
      matrix:
        change: ${{ fromJSON(needs.select.outputs.changes || needs.list.outputs.changes) }}
    concurrency:
      group: plumb-change-${{ matrix.change }}
      cancel-in-progress: false
    runs-on: ubuntu-24.04
    timeout-minutes: 360
    permissions:
      contents: write
      pull-requests: write
    env:
      CHANGE: ${{ matrix.change }}
    steps:
      # The config comes from the branch that this workflow came from, never from a pull request.
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      %%BUILD%%
      - id: poll
        name: Apply the comments
        env:
          %%TOKEN%%: ${{ secrets.PLUMB_TOKEN || github.token }}
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          %%REMOTE%%
          # A second attempt goes on with the change that the first one made.
          if [[ $GITHUB_RUN_ATTEMPT == 1 || ! $(git for-each-ref "refs/remotes/*/plumb/$CHANGE") ]]; then
            jq -j '.inputs.request // ""' "$GITHUB_EVENT_PATH" >"$RUNNER_TEMP/request"
          fi
          if [[ -s $RUNNER_TEMP/request ]]; then
            echo runnable=true >>"$GITHUB_OUTPUT"
          else
            plumb gates poll --change "$CHANGE" --json | tee "$RUNNER_TEMP/poll.json" || [[ $? == 3 ]]
            jq -r '"runnable=\(any(.changes[]?; .runnable))"' "$RUNNER_TEMP/poll.json" >>"$GITHUB_OUTPUT"
          fi
      %%TOOLS%%
      - name: Run
        if: steps.poll.outputs.runnable == 'true'
        env:
          %%TOKEN%%: ${{ secrets.PLUMB_TOKEN || github.token }}
          %%SECRETS%%
        run: |
          # The last agent needs time to end, and its work to be pushed, before the job is killed.
          options=(--change "$CHANGE" --max-minutes 210)
          if [[ -s $RUNNER_TEMP/request ]]; then options+=(--file "$RUNNER_TEMP/request"); fi
          # Status 3 means that the change waits for a person.
          plumb run "${options[@]}" || [[ $? == 3 ]]

  # What is pushed with the job's own token starts no workflow, but a dispatch does. No agent runs with this right.
  start-check:
    needs: [select, list, run]
    if: ${{ !cancelled() && needs.run.result != 'skipped' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      actions: write
      pull-requests: read
    steps:
      - name: Check the delivered changes
        env:
          TOKEN: ${{ github.token }}
          CHANGES: ${{ needs.select.outputs.changes || needs.list.outputs.changes }}
        run: |
          %%API%%
          for change in $(jq -r '.[]' <<<"$CHANGES"); do
            commit=$(api "pulls?head=$GITHUB_REPOSITORY_OWNER:plumb/$change" | jq -r '.[:1][] | select(.draft | not) | .head.sha')
            [[ $commit ]] || continue
            checked=$(api "actions/workflows/plumb-check.yml/runs?head_sha=$commit" |
              jq 'any(.workflow_runs[]; .conclusion != "skipped" and .conclusion != "action_required")')
            if [[ $checked == false ]]; then
              api actions/workflows/plumb-check.yml/dispatches --data "{\"ref\": \"plumb/$change\"}"
            fi
          done
