from solitaire.cli import main

main(prog_name="solitaire")
