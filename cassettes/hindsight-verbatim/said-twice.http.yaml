version: 1
fingerprint: 8b68dd22202dcae1
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 404
        message: Not Found
      headers:
        content-type: [application/json]
      body:
        string: '{"detail":"Bank ''memcontract-said-twice-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"content":"user: I collect fountain pens."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-said-twice-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:35.161978+00:00","updated_at":"2026-12-25T06:15:35.161978+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"521c41c1-08a1-41be-adfd-93965815fc71","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:35.161978+00:00","updated_at":"2026-12-25T06:15:36.406393+00:00","completed_at":"2026-12-25T06:15:36.406393+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"521c41c1-08a1-41be-adfd-93965815fc71","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-said-twice-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"521c41c1-08a1-41be-adfd-93965815fc71","task_type":"retain","operation_id":"521c41c1-08a1-41be-adfd-93965815fc71","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:35.161978+00:00","updated_at":"2026-12-25T06:15:36.406393+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:36.090045+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:35.161978+00:00","updated_at":"2026-12-25T06:15:36.406393+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"4d1eccc7-8ec0-4cd7-ac89-ead195259747","text":"user: I collect fountain pens.","context":"","date":"2026-12-25T06:15:35.534720+00:00","fact_type":"world","document_id":"0e8d0305-fc3b-4bcb-8afd-3beaba82be2f","mentioned_at":"2026-12-25T06:15:35.534720+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-said-twice-00000000000000000000_0e8d0305-fc3b-4bcb-8afd-3beaba82be2f_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:35.979160+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"items":[{"content":"user: I collect fountain pens."}],"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-said-twice-00000000000000000000","items_count":1,"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:37.080278+00:00","updated_at":"2026-12-25T06:15:37.080278+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"62cd00c0-6623-4cc0-9676-57e752649f44","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:37.080278+00:00","updated_at":"2026-12-25T06:15:37.080278+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"62cd00c0-6623-4cc0-9676-57e752649f44","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"completed","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:37.080278+00:00","updated_at":"2026-12-25T06:15:40.388876+00:00","completed_at":"2026-12-25T06:15:40.388876+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"62cd00c0-6623-4cc0-9676-57e752649f44","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/operations?limit=100
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"bank_id":"memcontract-said-twice-00000000000000000000","total":4,"limit":100,"offset":0,"operations":[{"id":"62cd00c0-6623-4cc0-9676-57e752649f44","task_type":"retain","operation_id":"62cd00c0-6623-4cc0-9676-57e752649f44","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:37.080278+00:00","updated_at":"2026-12-25T06:15:40.388876+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:39.102164+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:37.080278+00:00","updated_at":"2026-12-25T06:15:40.388876+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"521c41c1-08a1-41be-adfd-93965815fc71","task_type":"retain","operation_id":"521c41c1-08a1-41be-adfd-93965815fc71","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:35.161978+00:00","updated_at":"2026-12-25T06:15:36.406393+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:36.090045+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:35.161978+00:00","updated_at":"2026-12-25T06:15:36.406393+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"items":[{"id":"6d6e65f4-107d-4963-b574-7ceaa3777341","text":"user: I collect fountain pens.","context":"","date":"2026-12-25T06:15:37.701042+00:00","fact_type":"world","document_id":"2a5e6e2c-e6e1-419b-b144-f9338fd04138","mentioned_at":"2026-12-25T06:15:37.701042+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-said-twice-00000000000000000000_2a5e6e2c-e6e1-419b-b144-f9338fd04138_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:38.239108+00:00","source_memory_ids":[]},{"id":"4d1eccc7-8ec0-4cd7-ac89-ead195259747","text":"user: I collect fountain pens.","context":"","date":"2026-12-25T06:15:35.534720+00:00","fact_type":"world","document_id":"0e8d0305-fc3b-4bcb-8afd-3beaba82be2f","mentioned_at":"2026-12-25T06:15:35.534720+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-said-twice-00000000000000000000_0e8d0305-fc3b-4bcb-8afd-3beaba82be2f_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:35.979160+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-said-twice-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: ['3.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"items":[{"id":"6d6e65f4-107d-4963-b574-7ceaa3777341","text":"user: I collect fountain pens.","context":"","date":"2026-12-25T06:15:37.701042+00:00","fact_type":"world","document_id":"2a5e6e2c-e6e1-419b-b144-f9338fd04138","mentioned_at":"2026-12-25T06:15:37.701042+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-said-twice-00000000000000000000_2a5e6e2c-e6e1-419b-b144-f9338fd04138_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:38.239108+00:00","source_memory_ids":[]},{"id":"4d1eccc7-8ec0-4cd7-ac89-ead195259747","text":"user: I collect fountain pens.","context":"","date":"2026-12-25T06:15:35.534720+00:00","fact_type":"world","document_id":"0e8d0305-fc3b-4bcb-8afd-3beaba82be2f","mentioned_at":"2026-12-25T06:15:35.534720+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-said-twice-00000000000000000000_0e8d0305-fc3b-4bcb-8afd-3beaba82be2f_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:35.979160+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
