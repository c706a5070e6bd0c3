# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 7181474980921b5c
  step 2: 567b2801e8b068b1
  the messages of step 2: 152e84b470de172c
  step 3: f1c44bf6022f7abf
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: "user: I always want an aisle seat when I fly.\nassistant: I will book aisle seats for you.", reported: false}
        memories:
          - {id: m1, text: "user: I always want an aisle seat when I fly.\nassistant: I will book aisle seats for you."}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'user: I keep two goats on my allotment.', reported: false}
        memories:
          - m1
          - {id: m2, text: 'user: I keep two goats on my allotment.'}
      - step: 3
        memories:
          - {id: m1, text: "user: I always want an aisle seat when I fly.\nassistant: I will book aisle seats for you.", score: 1.1}
          - {id: m2, text: 'user: I keep two goats on my allotment.', score: 0.11}
    elapsed: [2.42, 5.2, 1.0]
