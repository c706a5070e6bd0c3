version: 1
fingerprint: 23c0ed946ae80d78
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-late-in-conversation-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"messages":[{"role":"user","content":"Hello!"},{"role":"assistant","content":"Hello. How can I help?"},{"role":"user","content":"Can you plan a trip for me?"},{"role":"assistant","content":"Of course. Is there anything that I should know?"},{"role":"user","content":"I travel with a folding wheelchair."}],"infer":false,"user_id":"memcontract-late-in-conversation-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"9ce4bd33-6dcc-484e-b224-169e70a1d70c","memory":"Hello!","event":"ADD","actor_id":null,"role":"user"},{"id":"37b15e28-ab64-4ebb-a403-ce8676669bfd","memory":"Hello. How can I help?","event":"ADD","actor_id":null,"role":"assistant"},{"id":"0fe6464b-0b0e-4050-95f8-1e6ba7adab79","memory":"Can you plan a trip for me?","event":"ADD","actor_id":null,"role":"user"},{"id":"03f8d098-cd7c-4b59-a32c-338710ca1f86","memory":"Of course. Is there anything that I should know?","event":"ADD","actor_id":null,"role":"assistant"},{"id":"b34e810c-41a4-4f2f-a29d-47b6486ec08c","memory":"I travel with a folding wheelchair.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-late-in-conversation-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"03f8d098-cd7c-4b59-a32c-338710ca1f86","memory":"Of course. Is there anything that I should know?","hash":"6226f023db3f800339382bfd289baba9","metadata":null,"created_at":"2026-12-25T16:10:23.336878+00:00","updated_at":"2026-12-25T16:10:23.336878+00:00","user_id":"memcontract-late-in-conversation-00000000000000000000","role":"assistant"},{"id":"b34e810c-41a4-4f2f-a29d-47b6486ec08c","memory":"I travel with a folding wheelchair.","hash":"bf04f7326e408987d7493f405d707d50","metadata":null,"created_at":"2026-12-25T16:10:23.763527+00:00","updated_at":"2026-12-25T16:10:23.763527+00:00","user_id":"memcontract-late-in-conversation-00000000000000000000","role":"user"},{"id":"9ce4bd33-6dcc-484e-b224-169e70a1d70c","memory":"Hello!","hash":"952d2c56d0485958336747bcdd98590d","metadata":null,"created_at":"2026-12-25T16:10:21.938461+00:00","updated_at":"2026-12-25T16:10:21.938461+00:00","user_id":"memcontract-late-in-conversation-00000000000000000000","role":"user"},{"id":"0fe6464b-0b0e-4050-95f8-1e6ba7adab79","memory":"Can you plan a trip for me?","hash":"94e16bb803d08f189aa81594de37dc60","metadata":null,"created_at":"2026-12-25T16:10:23.017869+00:00","updated_at":"2026-12-25T16:10:23.017869+00:00","user_id":"memcontract-late-in-conversation-00000000000000000000","role":"user"},{"id":"37b15e28-ab64-4ebb-a403-ce8676669bfd","memory":"Hello. How can I help?","hash":"5dc22c9410ac599f0ff4d345ae04cf07","metadata":null,"created_at":"2026-12-25T16:10:22.320550+00:00","updated_at":"2026-12-25T16:10:22.320550+00:00","user_id":"memcontract-late-in-conversation-00000000000000000000","role":"assistant"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['2.0']
      body: '{"query":"What does the user travel with?","filters":{"user_id":"memcontract-late-in-conversation-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"b34e810c-41a4-4f2f-a29d-47b6486ec08c","memory":"I travel with a folding wheelchair.","hash":"bf04f7326e408987d7493f405d707d50","metadata":null,"score":0.4295184996293635,"created_at":"2026-12-25T16:10:23.763527+00:00","updated_at":"2026-12-25T16:10:23.763527+00:00","user_id":"memcontract-late-in-conversation-00000000000000000000","role":"user"},{"id":"0fe6464b-0b0e-4050-95f8-1e6ba7adab79","memory":"Can you plan a trip for me?","hash":"94e16bb803d08f189aa81594de37dc60","metadata":null,"score":0.28980173407803433,"created_at":"2026-12-25T16:10:23.017869+00:00","updated_at":"2026-12-25T16:10:23.017869+00:00","user_id":"memcontract-late-in-conversation-00000000000000000000","role":"user"},{"id":"9ce4bd33-6dcc-484e-b224-169e70a1d70c","memory":"Hello!","hash":"952d2c56d0485958336747bcdd98590d","metadata":null,"score":0.1266608798498703,"created_at":"2026-12-25T16:10:21.938461+00:00","updated_at":"2026-12-25T16:10:21.938461+00:00","user_id":"memcontract-late-in-conversation-00000000000000000000","role":"user"}]}'
