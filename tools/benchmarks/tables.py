"""Markdown, as docs/speed.md has it."""


def figure(value):
    """To about three digits, which is more than any of them can be trusted to."""
    return f"{value:,.0f}" if value >= 99.95 else f"{value:.1f}"


def print_table(title, headings, rows):
    print(f"## {title}\n")
    print("| " + " | ".join(headings) + " |")
    print("|---" * len(headings) + "|")
    for row in rows:
        print("| " + " | ".join(str(cell) for cell in row) + " |")
    print(flush=True)
