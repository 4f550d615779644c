from autograder.release import edit, mistake

first_line = edit(
    task=1,
    title="Skips a line.",
    hint="Is there a header?",
    old="for line in file)",
    new="for line in list(file)[1:])",
)


@mistake(task=1, replaces="Tree.graft", hint="Which is the parent?")
def upside_down(self, kind, parent):
    self.parents[parent] = kind


@mistake(task=2, replaces="Tree.path", hint="Climb on.")
def one_step(self, kind):
    return [kind, self.parents[kind]]


from_one = edit(task=3, title="From 1.", hint="Count steps.", old=")) - 1)", new=")))")
shallower = edit(task=4, title="Shallower.", hint="Which is deeper?", old="max(", new="min(")
