import { ApiError, errorResponse } from "./api-error.ts";
import { createApp } from "./app.ts";

// Set here, since an app that mounts the API answers for unknown paths itself.
export default createApp().notFound((c) =>
  errorResponse(new ApiError("not_found", "There is no such route. /openapi.json lists them."), c),
);
