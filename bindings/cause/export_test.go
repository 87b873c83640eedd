package cause

const WrongDirection = wrongDirection
