#include <QObject>
#include <QSemaphore>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

// Debian's Qt is not built for ThreadSanitizer, and locks with futexes, which that cannot see. The linker sends our
// calls of these functions here (see thread_sanitizer.cmake), and each tells it of just the order that Qt promises. No
// report about our own code is suppressed.

#define WRAP(Result, name, symbol, ...)                                                                                \
    Result real##name(__VA_ARGS__) asm("__real_" symbol);                                                              \
    Result wrapped##name(__VA_ARGS__) asm("__wrap_" symbol);                                                           \
    Result wrapped##name(__VA_ARGS__)

namespace {

/// Work comes after what its starter did, and before whatever waits for its pool.
class OrderedWork : public QRunnable {
public:
    OrderedWork(QThreadPool* pool, std::function<void()> work)
        : m_pool(pool), m_inTurn(pool->maxThreadCount() == 1), m_work(std::move(work))
    {
        __tsan_release(this);
    }

    ~OrderedWork() override
    {
        m_work = {};
        __tsan_release(m_pool);
    }

    void run() override
    {
        __tsan_acquire(this);
        if (m_inTurn)
            __tsan_acquire(m_pool);
        m_work();
    }

private:
    QThreadPool* m_pool;
    bool m_inTurn;
    std::function<void()> m_work;
};

/// A queued call comes after what its caller did.
class OrderedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit OrderedCall(QSlotObjectBase* inner) : QSlotObjectBase(&handle), m_inner(inner) { __tsan_release(this); }

private:
    static void handle(int what, QSlotObjectBase* base, QObject* receiver, void** arguments, bool*)
    {
        auto* self = static_cast<OrderedCall*>(base);
        __tsan_acquire(self);
        if (what == Call) {
            self->m_inner->call(receiver, arguments);
        } else if (what == Destroy) {
            self->m_inner->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* m_inner;
};

} // namespace

WRAP(void, Start, "_ZN11QThreadPool5startESt8functionIFvvEEi", QThreadPool* pool, std::function<void()> work,
     int priority)
{
    pool->start(new OrderedWork(pool, std::move(work)), priority);
}

WRAP(bool, TryStart, "_ZN11QThreadPool8tryStartESt8functionIFvvEE", QThreadPool* pool, std::function<void()> work)
{
    auto* ordered = new OrderedWork(pool, std::move(work));
    const bool started = pool->tryStart(ordered);
    if (!started)
        delete ordered;
    return started;
}

WRAP(bool, WaitForDone, "_ZN11QThreadPool11waitForDoneEi", QThreadPool* pool, int milliseconds)
{
    const bool done = realWaitForDone(pool, milliseconds);
    if (done)
        __tsan_acquire(pool);
    return done;
}

WRAP(void, DestroyPool, "_ZN11QThreadPoolD1Ev", QThreadPool* pool)
{
    wrappedWaitForDone(pool, -1);
    realDestroyPool(pool);
}

WRAP(void, Release, "_ZN10QSemaphore7releaseEi", QSemaphore* semaphore, int count)
{
    __tsan_release(semaphore);
    realRelease(semaphore, count);
}

WRAP(void, Acquire, "_ZN10QSemaphore7acquireEi", QSemaphore* semaphore, int count)
{
    realAcquire(semaphore, count);
    __tsan_acquire(semaphore);
}

WRAP(bool, TryAcquire, "_ZN10QSemaphore10tryAcquireEii", QSemaphore* semaphore, int count, int milliseconds)
{
    const bool acquired = realTryAcquire(semaphore, count, milliseconds);
    if (acquired)
        __tsan_acquire(semaphore);
    return acquired;
}

WRAP(bool, Invoke, "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv",
     QObject* receiver, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type, void* result)
{
    return realInvoke(receiver, new OrderedCall(slot), type, result);
}

/// What Qt and its event loop allocate, copy and free is under the same unseen locks and reference counts.
extern "C" const char* __tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so.6\n"
           "called_from_lib:libQt6Gui.so.6\n"
           "called_from_lib:libQt6Qml.so.6\n"
           "called_from_lib:libQt6Quick.so.6\n"
           "called_from_lib:libQt6Test.so.6\n"
           "called_from_lib:libglib-2.0.so.0\n"
           "race:tzset_internal\n"; // So is the C library's time zone.
}
