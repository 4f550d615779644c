"""What the judge and a worker share: messages, plain values, and how a line of code is shown."""
