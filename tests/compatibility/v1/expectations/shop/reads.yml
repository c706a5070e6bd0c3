transcript: talk
targets: {served: {pending: {reason: A known miss., step: 3, kind: missing}}, local: {pending: A known miss.}}
steps:
  - add: first
  - search: Where does the user live?
    must_include: [{text: Ghent, top: 1, count: 1}, {means: The user lives in Ghent.}]
    forbidden: [{text: Porto, unless: Ghent}]
    ranks_above: [Ghent, Porto]
    relevant: [{text: Ghent, grade: 2}]
    metrics: {mrr: {min: 1}}
  - {list: all, results: 1, must_include: [Lisbon]}
  - {add: second, with_hits: system}
