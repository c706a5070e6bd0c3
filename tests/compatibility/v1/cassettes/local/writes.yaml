# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
identity: v1
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 3364c3e9f55ab59d
  the background: 77ebfea2ea66bc4a
  the watch file pipeline.toml: bbf7ddf870a46dba
  the scope: ee2338c589ec7835
  step 1: 364a15cb44478c3c
  the messages of step 1: 24536c5cce39c27c
  step 2: 567b2801e8b068b1
  the messages of step 2: 3f43137f450088c1
  step 3: f03b4cceeb00de80
  step 4: 65b2f434a01167ff
  step 5: bc62a56340adf684
  step 6: 691fc34b8e650c73
  step 7: a6d028f3023f157e
  step 8: 22c68b8b68dbd4d9
  step 9.1: 7af1295779d30146
  step 9.2: 0b65f5cf7e6c66d9
  step 9.3: 47ac758563c623cc
  step 9.4: 34c1a1aed8d983fa
  step 10: d1587eb0674b7940
  step 11: e26111fc055a03fc
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I live in Ghent.}
        memories:
          - {id: m1, text: I live in Ghent., topic: UserKnowledge, metadata: {source: chat}}
      - step: 2
        status: completed
        operations:
          - {kind: update, id: m1, text: I moved to Porto on 9 March 2026., before: I live in Ghent.}
        memories:
          - {id: m1, text: I moved to Porto on 9 March 2026., topic: UserKnowledge, metadata: {source: chat}}
      - step: 3
        memories:
          - {id: m1, text: I moved to Porto on 9 March 2026., topic: UserKnowledge, metadata: {source: chat}}
      - step: 4
        status: completed
        operations:
          - {kind: create, id: m2, text: I keep bees.}
          - {kind: create, id: m3, text: My bike is green.}
          - {kind: create, id: m4, text: I row.}
        memories:
          - m1
          - {id: m2, text: I keep bees., topic: UserKnowledge}
          - {id: m3, text: My bike is green., topic: UserKnowledge}
          - {id: m4, text: I row., topic: UserKnowledge, metadata: {n: 3}}
      - step: 5
        status: completed
        operations:
          - {kind: update, id: m4, text: I sail., before: I row., reported: false}
        memories:
          - m1
          - m2
          - m3
          - {id: m4, text: I sail., topic: UserKnowledge, metadata: {n: 3}}
      - step: 6
        status: completed
        operations:
          - {kind: delete, id: m2, text: I keep bees.}
        memories: [m1, m3, m4]
      - step: 7
      - step: 8
        memories:
          - {id: m4, text: I sail., topic: UserKnowledge, metadata: {n: 3}, score: 0.8647}
      - step: 9
        part: 1
        status: completed
        operations:
          - {kind: create, id: m5, text: One.}
        memories:
          - {id: m5, text: One., topic: UserKnowledge}
      - step: 9
        part: 2
      - step: 9
        part: 3
        status: completed
        operations:
          - {kind: create, id: m6, text: One.}
        memories:
          - m5
          - {id: m6, text: One., topic: UserKnowledge}
      - step: 9
        part: 4
      - step: 10
        status: refused
        detail: a memory has at most 16000 characters
        operations: []
        memories: [m1, m3, m4]
      - step: 11
        status: completed
        operations:
          - {kind: delete, id: m1, text: I moved to Porto on 9 March 2026., reported: false}
          - {kind: delete, id: m4, text: I sail., reported: false}
          - {kind: delete, id: m7, text: 'Logbook entry 1: the corridor was swept before dawn.', reported: false}
          - {kind: delete, id: m8, text: 'Logbook entry 2: the stairwell was measured around noon.', reported: false}
          - {kind: delete, id: m9, text: 'Logbook entry 3: the courtyard was aired at dusk.', reported: false}
          - {kind: delete, id: m10, text: 'Logbook entry 4: the archive was inspected before dawn.', reported: false}
          - {kind: delete, id: m3, text: My bike is green., reported: false}
        memories: []
    background: 4
    elapsed: [0.02, 0.01, 0, 0.02, 0.01, 0.01, 0, 0.06, 0.09, 0.09, 0.02, 0.02, 0.02, 0]
