# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 9cea8274309612dd
  the watch file pipeline/sandbox.toml: c9aac2bc0f7d41eb
  the scope: aab8161e0cae9189
  step 1: c166b8f7e7693838
  the messages of step 1: d126193f7c34598f
  step 2: 567b2801e8b068b1
  the messages of step 2: 3afe169fcb42e375
  step 3: f03b4cceeb00de80
samples:
  - steps:
      - step: 1
        status: in_buffer
        operations: []
        memories: []
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m1, text: I open the shop at seven.}
          - {kind: create, id: m2, text: I deliver by cargo bike.}
        memories:
          - {id: m1, text: I open the shop at seven., topic: UserKnowledge}
          - {id: m2, text: I deliver by cargo bike., topic: UserKnowledge}
      - step: 3
        memories:
          - {id: m1, text: I open the shop at seven., topic: UserKnowledge}
          - {id: m2, text: I deliver by cargo bike., topic: UserKnowledge}
    elapsed: [0.05, 0.02, 0.09]
