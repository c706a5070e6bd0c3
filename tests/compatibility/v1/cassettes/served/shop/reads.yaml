# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: engram
fingerprint:
  the adapter: c608b605eba2c79a
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 24536c5cce39c27c
  step 2: 50cf8920f0f32b59
  step 3: f03b4cceeb00de80
  step 4: aa7f8a1d99aaa89c
  the messages of step 4: 3f43137f450088c1
  the judge: 5276051c20896e82
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I live in Ghent.}
        memories:
          - {id: m1, text: I live in Ghent., topic: UserKnowledge}
      - step: 2
        memories:
          - {id: m1, text: I live in Ghent., topic: UserKnowledge, score: 0.8647}
      - step: 3
        memories:
          - {id: m1, text: I live in Ghent., topic: UserKnowledge}
      - step: 4
        status: completed
        operations:
          - {kind: update, id: m1, text: I moved to Porto on 9 March 2026., before: I live in Ghent.}
        memories:
          - {id: m1, text: I moved to Porto on 9 March 2026., topic: UserKnowledge}
    judgements:
      - {claim: The user lives in Ghent., text: I live in Ghent., votes: [true]}
    elapsed: [0.28, 0.1, 0.05, 0.15]
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I live in Ghent.}
        memories:
          - {id: m1, text: I live in Ghent., topic: UserKnowledge}
      - step: 2
        memories:
          - {id: m1, text: I live in Ghent., topic: UserKnowledge, score: 0.8647}
      - step: 3
        memories:
          - {id: m1, text: I live in Ghent., topic: UserKnowledge}
      - step: 4
        status: completed
        operations:
          - {kind: update, id: m1, text: I moved to Porto on 9 March 2026., before: I live in Ghent.}
        memories:
          - {id: m1, text: I moved to Porto on 9 March 2026., topic: UserKnowledge}
    judgements:
      - {claim: The user lives in Ghent., text: I live in Ghent., votes: [true]}
    elapsed: [0.33, 0.08, 0.02, 0.69]
