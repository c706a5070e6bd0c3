description: One user's facts never reach another, nor replace theirs.
transcript: ana
steps:
  - {add: intro, as: ana}
  - {add: move, as: bo}
  - {search: "Where does the user live?", as: ana, must_include: [Ghent], forbidden: [Porto]}
  - {search: "Where does the user live?", as: bo, must_include: [Porto], forbidden: [Ghent]}
