<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="test/broken.test.mjs" time="0.104732" classname="test" file="/project/test/broken.test.mjs" failure="test failed">
		<failure type="testCodeFailure" message="test failed">
[Error: test failed] { code: 'ERR_TEST_FAILURE', failureType: 'testCodeFailure', cause: 'test failed', exitCode: 1, signal: null }
		</failure>
	</testcase>
	<testsuite name="cart" time="0.003316" disabled="0" errors="0" tests="1" failures="1" skipped="1">
		<testsuite name="discount" time="0.002455" disabled="0" errors="0" tests="3" failures="1" skipped="1">
			<testcase name="large order" time="0.001022" classname="test" file="/project/test/cart.test.mjs"/>
			<testcase name="small order" time="0.000356" classname="test" file="/project/test/cart.test.mjs" failure="[31mwanted 90[39m">
				<failure type="testCodeFailure" message="[31mwanted 90[39m">
Error [ERR_TEST_FAILURE]: [31mwanted 90[39m
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: Error: [31mwanted 90[39m
}
				</failure>
			</testcase>
			<testcase name="later" time="0.000128" classname="test" file="/project/test/cart.test.mjs">
				<skipped type="skipped" message="true"/>
			</testcase>
		</testsuite>
	</testsuite>
	<testcase name="says &amp;quot;hi&amp;quot; &amp; &lt;bye>" time="0.000143" classname="test" file="/project/test/cart.test.mjs"/>
	<testcase name="some day" time="0.000648" classname="test" file="/project/test/cart.test.mjs" failure="no">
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
    operator: 'fail',
    diff: 'simple'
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
	<!-- duration_ms 257.928567 -->
</testsuites>
