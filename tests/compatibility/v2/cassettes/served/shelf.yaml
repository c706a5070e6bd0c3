# What the service did, as recorded by memcontract. Record again rather than edit.
version: 2
adapter: engram
fingerprint:
  the adapter: c608b605eba2c79a
  the watch file notes.txt: b640e840b19d3786
  the scope: 44136fa355b3678a
  step 1: 52e209596ce7427c
  step 2: 33a1943f0c1b4250
  step 3: 61981f3b08baac5d
  the messages of step 3: 4def547ee3d821c4
  step 4: ed77571ac396ea94
  the messages of step 4: 67f8d34f11571dce
  step 5: 820f8499f11bc9ca
  step 6: b5812b8e477e2a81
  step 7: 0ae5694b12407ad3
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: Jar 1}
          - {kind: create, id: m2, text: Jar 2}
          - {kind: create, id: m3, text: Jar 3}
          - {kind: create, id: m4, text: Jar 4}
          - {kind: create, id: m5, text: Jar 5}
          - {kind: create, id: m6, text: Jar 6}
          - {kind: create, id: m7, text: Jar 7}
          - {kind: create, id: m8, text: Jar 8}
          - {kind: create, id: m9, text: Jar 9}
        memories:
          - {id: m1, text: Jar 1, topic: UserKnowledge}
          - {id: m2, text: Jar 2, topic: UserKnowledge}
          - {id: m3, text: Jar 3, topic: UserKnowledge}
          - {id: m4, text: Jar 4, topic: UserKnowledge}
          - {id: m5, text: Jar 5, topic: UserKnowledge}
          - {id: m6, text: Jar 6, topic: UserKnowledge}
          - {id: m7, text: Jar 7, topic: UserKnowledge}
          - {id: m8, text: Jar 8, topic: UserKnowledge}
          - {id: m9, text: Jar 9, topic: UserKnowledge}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m10, text: Cup 1}
        memories:
          - {id: m10, text: Cup 1, topic: UserKnowledge}
      - step: 3
        status: completed
        operations:
          - {kind: create, id: m11, text: I keep bees.}
        listing:
          as_after: step 1
          with:
            - {id: m11, text: I keep bees., topic: UserKnowledge}
      - step: 4
        status: completed
        operations:
          - {kind: create, id: m12, text: I own a kayak.}
        listing:
          as_after: step 2
          with:
            - {id: m12, text: I own a kayak., topic: UserKnowledge}
      - step: 5
        status: completed
        operations:
          - {kind: delete, id: m2, text: Jar 2}
        listing:
          as_after: step 3
          without: [m2]
      - step: 6
        listing:
          as_after: step 5
      - step: 7
        memories:
          - {id: m11, text: I keep bees., topic: UserKnowledge, score: 0.8647}
          - {id: m9, text: Jar 9, topic: UserKnowledge, score: 0.0}
          - {id: m8, text: Jar 8, topic: UserKnowledge, score: 0.0}
          - {id: m7, text: Jar 7, topic: UserKnowledge, score: 0.0}
          - {id: m6, text: Jar 6, topic: UserKnowledge, score: 0.0}
          - {id: m5, text: Jar 5, topic: UserKnowledge, score: 0.0}
          - {id: m4, text: Jar 4, topic: UserKnowledge, score: 0.0}
          - {id: m3, text: Jar 3, topic: UserKnowledge, score: 0.0}
          - {id: m1, text: Jar 1, topic: UserKnowledge, score: 0.0}
    elapsed: [0.34, 0.07, 0.07, 0.06, 0.03, 0.01, 0.04]
checksum: 08f2e398bb21e801
