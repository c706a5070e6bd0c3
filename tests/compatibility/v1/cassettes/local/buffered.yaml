# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
identity: v1
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 3364c3e9f55ab59d
  the background: 77ebfea2ea66bc4a
  the watch file pipeline.toml: bbf7ddf870a46dba
  the scope: aab8161e0cae9189
  step 1: c166b8f7e7693838
  the messages of step 1: 24536c5cce39c27c
  step 2: 567b2801e8b068b1
  the messages of step 2: 3f43137f450088c1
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
          - {kind: create, id: m1, text: I moved to Porto on 9 March 2026.}
        memories:
          - {id: m1, text: I moved to Porto on 9 March 2026., topic: UserKnowledge}
      - step: 3
        memories:
          - {id: m1, text: I moved to Porto on 9 March 2026., topic: UserKnowledge}
    background: 4
    elapsed: [0.03, 0.03, 0.02]
