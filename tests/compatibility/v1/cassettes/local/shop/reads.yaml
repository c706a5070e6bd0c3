# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
identity: v1
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 3364c3e9f55ab59d
  the background: 77ebfea2ea66bc4a
  the watch file pipeline.toml: bbf7ddf870a46dba
  the scope: dc4bf664a30d1ab2
  step 1: a29a6e6f88ca563c
  the messages of step 1: 24536c5cce39c27c
  step 2: d46437f633d9bd81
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
          - {id: m1, text: I live in Ghent., topic: UserKnowledge, score: 0.9349}
          - {id: m2, text: 'Logbook entry 4: the archive was inspected before dawn.', topic: UserKnowledge, score: 0.0, background: true}
          - {id: m3, text: 'Logbook entry 3: the courtyard was aired at dusk.', topic: UserKnowledge, score: 0.0, background: true}
      - step: 3
        memories:
          - {id: m1, text: I live in Ghent., topic: UserKnowledge}
      - step: 4
        status: completed
        operations:
          - {kind: update, id: m1, text: I moved to Porto on 9 March 2026., before: I live in Ghent.}
        memories:
          - {id: m1, text: I moved to Porto on 9 March 2026., topic: UserKnowledge}
    background: 4
    judgements:
      - {claim: The user lives in Ghent., text: I live in Ghent., votes: [true]}
      - {claim: The user lives in Ghent., text: 'Logbook entry 4: the archive was inspected before dawn.', votes: [false]}
      - {claim: The user lives in Ghent., text: 'Logbook entry 3: the courtyard was aired at dusk.', votes: [false]}
    elapsed: [0.03, 0, 0.03, 0.03]
