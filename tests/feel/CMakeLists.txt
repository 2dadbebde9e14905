add_suite(feel LINKS app)
