export { mutualInformation } from "./mutual-information.ts";
