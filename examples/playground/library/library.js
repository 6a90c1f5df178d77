// The page's end of a worker, which answers one question at a time.

const notLoaded = "The library could not be loaded. Check the connection, and reload the page.";
const patienceMilliseconds = 500;

export class Library {
  #worker;
  #waiting = [];
  #running;

  // Gives the answer to one of the worker's jobs.
  ask(...message) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ message, resolve, reject });
      this.#startNext();
    });
  }

  // No question asked so far will be answered. One that keeps the worker busy for long is cut short.
  abandon() {
    const running = this.#running;
    this.#waiting = [];
    if (!running) return;
    running.resolve = running.reject = () => {};
    setTimeout(() => this.#running === running && this.#finish({}), patienceMilliseconds);
  }

  #startNext() {
    if (this.#running || !this.#waiting.length) return;
    this.#worker ??= Object.assign(new Worker(new URL("worker.js", import.meta.url), { type: "module" }), {
      onmessage: ({ data }) => this.#finish(data),
      onerror: () => this.#finish({}),
    });
    this.#running = this.#waiting.shift();
    this.#worker.postMessage(this.#running.message);
  }

  #finish({ answer, failure = notLoaded }) {
    if (answer) {
      this.#running.resolve(answer);
    } else {
      this.#running?.reject(new Error(failure));
      this.#worker.terminate();
      this.#worker = undefined;
    }
    this.#running = undefined;
    this.#startNext();
  }
}

// For quick questions, which should not wait behind a slow generator.
export const reader = new Library();
