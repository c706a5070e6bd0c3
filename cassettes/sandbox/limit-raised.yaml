# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 9cea8274309612dd
  the watch file pipeline/sandbox.toml: c9aac2bc0f7d41eb
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 9915558bad33affb
  step 2: 567b2801e8b068b1
  the messages of step 2: 76649624651587d0
  step 3: 5245b7d79b78637c
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: My monthly book budget is 40 euros.}
        memories:
          - {id: m1, text: My monthly book budget is 40 euros., topic: UserKnowledge}
      - step: 2
        status: completed
        operations:
          - {kind: update, id: m1, text: My monthly book budget is now 65 euros., before: My monthly book budget is 40 euros.}
        memories:
          - {id: m1, text: My monthly book budget is now 65 euros., topic: UserKnowledge}
      - step: 3
        memories:
          - {id: m1, text: My monthly book budget is now 65 euros., topic: UserKnowledge, score: 0.8647}
    elapsed: [0.01, 0.03, 0]
