/** Begins the message of a task that failed at one of our limits. Trying it again would end the same way. */
export const AT_LIMIT = 'it is past a limit of the grader: ';
