"""Working out odds, as a whole process."""

from benchmarks.measuring import command_cost, heading, report


def main() -> None:
    heading("solitaire odds --json, whole process")
    report("52 cards", command_cost("odds", "--json"))
    report("104 cards", command_cost("odds", "--json", "--suits", 8))


if __name__ == "__main__":
    main()
