from autograder.release import edit

keeps_one = edit(task=1, title="Keeps one.", hint="How many stay?", old=r'r"\1\1"', new=r'r"\1"')
