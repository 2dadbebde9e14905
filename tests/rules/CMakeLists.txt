add_suite(rules LINKS prove)
