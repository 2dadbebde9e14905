add_suite(rules LINKS game)
