add_suite(parser)
