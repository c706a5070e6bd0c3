# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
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
          - {kind: create, id: m1, text: I always want an aisle seat when I fly.}
          - {kind: create, id: m2, text: I will book aisle seats for you.}
        memories:
          - {id: m1, text: I always want an aisle seat when I fly.}
          - {id: m2, text: I will book aisle seats for you.}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m3, text: I keep two goats on my allotment.}
        memories:
          - m1
          - m2
          - {id: m3, text: I keep two goats on my allotment.}
      - step: 3
        memories:
          - {id: m1, text: I always want an aisle seat when I fly., score: 0.7152}
          - {id: m2, text: I will book aisle seats for you., score: 0.5221}
    elapsed: [2.26, 1.52, 0.6]
