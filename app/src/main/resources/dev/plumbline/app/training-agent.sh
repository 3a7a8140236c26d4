#!/bin/sh
# Stands in for an agent, and without a role for the tests, while the build takes a change through its phases.
case $PLUMB_PHASE in
  "")
    echo "<testsuite><testcase name='old'/>"
    [ -f test/new ] && echo "<testcase name='new'>$([ -f code ] || echo '<failure/>')</testcase>"
    echo "</testsuite>"
    exit
    ;;
  plan)
    cd "$PLUMB_CHANGE_DIR" && mkdir -p specs/new || exit
    echo Why | tee proposal.md >design.md
    echo '- [ ] 1.1 Write it' >tasks.md
    printf '## ADDED Requirements\n### Requirement: New\nIt SHALL.\n\n#### Scenario: New\n- **WHEN** run\n- **THEN** done\n' >specs/new/spec.md
    ;;
  cover)
    mkdir -p test && touch test/new
    echo 'new: {New: {New: {tests: [{name: new}]}}}' >"$PLUMB_CHANGE_DIR/coverage.yaml"
    ;;
  implement)
    touch code
    echo '- [x] 1.1 Write it' >"$PLUMB_CHANGE_DIR/tasks.md"
    ;;
esac
printf '# plumb-result\nstatus: done\ndelivery_narrative: {title: New, delta: New, why: New}\n'
