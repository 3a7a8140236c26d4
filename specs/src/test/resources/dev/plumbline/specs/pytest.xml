<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="1" failures="1" skipped="1" tests="5" time="0.038" timestamp="2027-01-02T10:01:54.316785+00:00"><testcase classname="" name="tests.test_broken" time="0.000"><error message="collection failure">ImportError while importing test module '/project/tests/test_broken.py'.
Hint: make sure your test modules/packages have valid Python names.
Traceback:
importlib/__init__.py:126: in import_module
    return _bootstrap._gcd_import(name[level:], package, level)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
tests/test_broken.py:1: in &lt;module&gt;
    import nope
E   ModuleNotFoundError: No module named 'nope'</error></testcase><testcase classname="tests.test_cart.TestDiscount" name="test_large_order[100]" time="0.001" /><testcase classname="tests.test_cart.TestDiscount" name="test_large_order[200]" time="0.000" /><testcase classname="tests.test_cart.TestDiscount" name="test_small_order" time="0.000"><failure message="Exception: wanted 90">self = &lt;test_cart.TestDiscount object at 0x7f9f355ce1d0&gt;

&gt;   def test_small_order(self): raise Exception("wanted 90")
                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
E   Exception: wanted 90

tests/test_cart.py:5: Exception</failure></testcase><testcase classname="tests.test_cart.TestDiscount" name="test_later" time="0.000"><skipped type="pytest.skip" message="unconditional skip">/project/tests/test_cart.py:6: unconditional skip</skipped></testcase></testsuite></testsuites>
