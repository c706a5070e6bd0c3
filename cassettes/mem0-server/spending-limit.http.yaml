version: 1
fingerprint: 49ee42af6b23e9ef
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-spending-limit-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"My hotel budget is at most 180 euros a night."},{"role":"assistant","content":"I will stay under that."}],"infer":false,"user_id":"memcontract-spending-limit-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"7ac3546e-4727-47a5-9e16-d7e84de7b3f6","memory":"My hotel budget is at most 180 euros a night.","event":"ADD","actor_id":null,"role":"user"},{"id":"bfdda2a8-77bf-4117-ad29-9b47536f1dde","memory":"I will stay under that.","event":"ADD","actor_id":null,"role":"assistant"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-spending-limit-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"bfdda2a8-77bf-4117-ad29-9b47536f1dde","memory":"I will stay under that.","hash":"738958f400c2ed7c8565c596539e507d","metadata":null,"created_at":"2026-12-25T16:10:34.793377+00:00","updated_at":"2026-12-25T16:10:34.793377+00:00","user_id":"memcontract-spending-limit-00000000000000000000","role":"assistant"},{"id":"7ac3546e-4727-47a5-9e16-d7e84de7b3f6","memory":"My hotel budget is at most 180 euros a night.","hash":"b92ac249067892035ca909f2cbf4a6c5","metadata":null,"created_at":"2026-12-25T16:10:34.429415+00:00","updated_at":"2026-12-25T16:10:34.429415+00:00","user_id":"memcontract-spending-limit-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['2.0']
      body: '{"query":"How much may a hotel cost?","filters":{"user_id":"memcontract-spending-limit-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"7ac3546e-4727-47a5-9e16-d7e84de7b3f6","memory":"My hotel budget is at most 180 euros a night.","hash":"b92ac249067892035ca909f2cbf4a6c5","metadata":null,"score":0.696319004783601,"created_at":"2026-12-25T16:10:34.429415+00:00","updated_at":"2026-12-25T16:10:34.429415+00:00","user_id":"memcontract-spending-limit-00000000000000000000","role":"user"}]}'
