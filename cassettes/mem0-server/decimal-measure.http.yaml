version: 1
fingerprint: bcdde4cd2efa8960
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-decimal-measure-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"My printer has a 0.4 mm nozzle."}],"infer":false,"user_id":"memcontract-decimal-measure-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"e2968b08-5716-4b9d-90b5-89332261695a","memory":"My printer has a 0.4 mm nozzle.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-decimal-measure-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"e2968b08-5716-4b9d-90b5-89332261695a","memory":"My printer has a 0.4 mm nozzle.","hash":"3379f2129b301eb159371ef201cecf2a","metadata":null,"created_at":"2026-12-25T16:10:21.971697+00:00","updated_at":"2026-12-25T16:10:21.971697+00:00","user_id":"memcontract-decimal-measure-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['2.0']
      body: '{"query":"What size is the printer''s nozzle?","filters":{"user_id":"memcontract-decimal-measure-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"e2968b08-5716-4b9d-90b5-89332261695a","memory":"My printer has a 0.4 mm nozzle.","hash":"3379f2129b301eb159371ef201cecf2a","metadata":null,"score":0.750097543012803,"created_at":"2026-12-25T16:10:21.971697+00:00","updated_at":"2026-12-25T16:10:21.971697+00:00","user_id":"memcontract-decimal-measure-00000000000000000000","role":"user"}]}'
