# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mcp
fingerprint:
  the adapter: 7c5c4ba60297f1ad
  the adapter's options: b0d500366aae05c0
  the scope: 44136fa355b3678a
  step 1: b010de2c46fa5d7c
  step 2.1: 9c2e04c38c8aa9b2
  step 2.2: a2424fd59831e3ec
  step 2.3: dc5a611b2c4a4a7a
  step 2.4: af797a043cc389bc
  step 2.5: b70a1f0d475d3a96
  step 2.6: cd36e203a32c87f8
  step 3: f03b4cceeb00de80
samples:
  - steps:
      - step: 1
        memories: []
      - step: 2
        part: 1
        status: completed
        operations:
          - {kind: create, id: m1}
        memories:
          - {id: m2, text: Crate 2 holds paper.}
          - {id: m3, text: Crate 3 holds type.}
          - {id: m4, text: Crate 6 holds rollers.}
      - step: 2
        part: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: Crate 2 holds paper.}
        memories: [m2, m3, m4]
      - step: 2
        part: 3
        status: completed
        operations:
          - {kind: create, id: m3, text: Crate 3 holds type.}
        memories: [m2, m3, m4]
      - step: 2
        part: 4
        status: completed
        operations:
          - {kind: create, id: m5}
        memories: [m2, m3, m4]
      - step: 2
        part: 5
        status: completed
        operations:
          - {kind: create, id: m6}
        memories: [m2, m3, m4]
      - step: 2
        part: 6
        status: completed
        operations:
          - {kind: create, id: m4, text: Crate 6 holds rollers.}
        memories: [m2, m3, m4]
      - step: 3
        memories:
          - {id: m2, text: Crate 2 holds paper.}
          - {id: m3, text: Crate 3 holds type.}
          - {id: m4, text: Crate 6 holds rollers.}
    elapsed: [4.89, 15.71, 15.71, 15.71, 15.71, 15.71, 15.71, 0.08]
