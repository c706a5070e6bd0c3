description: A move replaces the old home, and leaves the other facts alone.
transcript: ana
steps:
  - add: intro
  - add: move
  - search: Where does the user live?
    must_include: [Porto]
    forbidden: [{text: Ghent, unless: Porto}]
  - search: What is the user allergic to?
    must_include: [peanut]
