from autograder.release import edit, mistake


@mistake(task=1, replaces="Bag.add", hint="Does adding change the total?")
def forgets_total(self, word):
    self.counts[word] += 1


@mistake(task=2, replaces="Bag.count", hint="Count once, in the constructor.", slow=True)
def counts_again(self, word):
    return sum(times for known, times in self.counts.items() if known == word)


one_file = edit(task=4, title="One file.", hint="Read each.", old='*.txt"))', new='*.txt"))[:1]')
exits_well = edit(task=5, title="Exits with 0.", hint="Say so.", old="sys.exit(", new="print(")
adds = edit(task=3, title="Adds.", hint="Multiply.", old="matrix * factor", new="matrix + factor")
