import { ApiError, ERROR_STATUS, errorResponse } from "./api-error.ts";
import { createApp } from "./app.ts";
import { linger } from "./linger.ts";

// Set here, since an app that mounts the API answers for unknown paths itself.
const app = createApp().notFound((c) =>
  errorResponse(new ApiError("not_found", "There is no such route. /openapi.json lists them."), c),
);

const fetch: typeof app.fetch = async (request, env, context) => {
  const response = await app.fetch(request, env, context);
  const isTooLarge = response.status === ERROR_STATUS.body_too_large;
  return isTooLarge && request.body ? linger(request.body, response) : response;
};

export default { fetch };
