<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="/project/test/broken.test.mjs" time="0.084001" classname="test" failure="test failed">
		<failure type="testCodeFailure" message="test failed">
[Error: test failed] { code: 'ERR_TEST_FAILURE', failureType: 'testCodeFailure', cause: 'test failed', exitCode: 1, signal: null }
		</failure>
	</testcase>
	<testsuite name="cart" time="0.002927" disabled="0" errors="0" tests="1" failures="1" skipped="1">
		<testsuite name="discount" time="0.002151" disabled="0" errors="0" tests="3" failures="1" skipped="1">
			<testcase name="large order" time="0.000826" classname="test"/>
			<testcase name="small order" time="0.000320" classname="test" failure="[31mwanted 90[39m">
				<failure type="testCodeFailure" message="[31mwanted 90[39m">
Error [ERR_TEST_FAILURE]: [31mwanted 90[39m
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: Error: [31mwanted 90[39m
}
				</failure>
			</testcase>
			<testcase name="later" time="0.000136" classname="test">
				<skipped type="skipped" message="true"/>
			</testcase>
		</testsuite>
	</testsuite>
	<testcase name="says &amp;quot;hi&amp;quot; &amp; &lt;bye>" time="0.000159" classname="test"/>
	<testcase name="some day" time="0.001265" classname="test" failure="no">
		<skipped type="todo" message="true"/>
		<failure type="testCodeFailure" message="no">
[Error [ERR_TEST_FAILURE]: no] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: no
    generatedMessage: false,
    code: 'ERR_ASSERTION',
    actual: undefined,
    expected: undefined,
    operator: 'fail'
  }
}
		</failure>
	</testcase>
	<!-- tests 6 -->
	<!-- suites 2 -->
	<!-- pass 2 -->
	<!-- fail 2 -->
	<!-- cancelled 0 -->
	<!-- skipped 1 -->
	<!-- todo 1 -->
	<!-- duration_ms 196.354443 -->
</testsuites>
