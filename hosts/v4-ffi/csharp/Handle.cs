using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace V4
{
    /// <summary>A call that did not end in <see cref="Status.Ok"/>.</summary>
    public sealed unsafe class V4Exception : Exception
    {
        public Status Status { get; }
        /// <summary>For <see cref="Status.Refused"/>, a name for the reason, such as "cooling-down".</summary>
        public string Refusal { get; }

        internal V4Exception(Status status) : base(Marshal.PtrToStringUTF8((IntPtr)Native.v4_last_error()))
        {
            Status = status;
            Refusal = Marshal.PtrToStringUTF8((IntPtr)Native.v4_last_refusal());
        }
    }

    /// <summary>One native object. Dispose of it when you are done; a call after that throws.</summary>
    public abstract unsafe class Handle : IDisposable
    {
        /// <summary>For calling <see cref="Native"/> directly.</summary>
        public ulong Value { get; private protected set; }

        ~Handle() => Release();

        public void Dispose()
        {
            Release();
            GC.SuppressFinalize(this);
        }

        void Release()
        {
            if (Value != 0) Native.v4_destroy(Value);
            Value = 0;
        }

        /// <summary>A hash of the state. It is the same on every machine that has made the same calls.</summary>
        public ulong Hash() { ulong hash; Done(Native.v4_hash(Value, &hash)); return hash; }

        public byte[] Save() { byte[] room = null; return List(ref room, Native.v4_save).ToArray(); }

        public void Restore(ReadOnlySpan<byte> save)
        {
            fixed (byte* bytes = save) Done(Native.v4_restore(Value, bytes, (nuint)save.Length));
        }

        /// <summary>Makes this equal to another object of its kind. That is the quick way to roll back.</summary>
        public void CopyFrom(Handle other) { Done(Native.v4_copy(Value, other.Value)); GC.KeepAlive(other); }

        /// <summary>The number by which events refer to a name or a tag.</summary>
        public static ulong Key(string name) { fixed (byte* text = Utf8(name)) return Native.v4_key(text); }

        private protected ulong NativeClone() { ulong clone; Done(Native.v4_clone(Value, &clone)); return clone; }

        internal static byte[] Utf8(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

        internal static void Check(Status status)
        {
            if (status != Status.Ok) throw new V4Exception(status);
        }

        /// <summary>Checks a call on this object, which it keeps from being finalized until then.</summary>
        private protected void Done(Status status) { GC.KeepAlive(this); Check(status); }

        private protected static nuint SameLength(int one, int other) =>
            one == other ? (nuint)one : throw new ArgumentException("the arrays differ in length");

        private protected delegate Status Lister<T>(ulong handle, T* items, nuint capacity, nuint* count) where T : unmanaged;

        /// <summary>Reads a list into an array that is used again, and grows if it must.</summary>
        private protected ReadOnlySpan<T> List<T>(ref T[] room, Lister<T> list) where T : unmanaged
        {
            room ??= Array.Empty<T>();
            while (true)
            {
                nuint count;
                Status status;
                fixed (T* items = room) status = list(Value, items, (nuint)room.Length, &count);
                if (status != Status.TooSmall) { Done(status); return room.AsSpan(0, (int)count); }
                room = new T[checked((int)(count + count / 4))];
            }
        }
    }

    /// <summary>Where characters walk, and what blocks their sight.</summary>
    public sealed unsafe class Surroundings
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int RayCast(void* user, Vec3 from, Vec3 to);

        readonly Mesh mesh;
        readonly RayCast rayCast;
        ExceptionDispatchInfo thrown;

        /// <param name="mesh">The mesh, or null. With no ray cast, its triangles block sight.</param>
        /// <param name="isClear">Your ray cast, or null. What it throws is thrown again after the step.</param>
        public Surroundings(Mesh mesh, Func<Vec3, Vec3, bool> isClear = null)
        {
            this.mesh = mesh;
            if (isClear == null) return;
            rayCast = (_, from, to) =>
            {
                try { return isClear(from, to) ? 1 : 0; }
                catch (Exception error) { thrown ??= ExceptionDispatchInfo.Capture(error); return 0; }
            };
        }

        internal Level Level => new Level
        {
            mesh = Handles.Of(mesh),
            is_clear = rayCast == null ? null : (void*)Marshal.GetFunctionPointerForDelegate(rayCast),
        };

        internal Status After(Status status)
        {
            var error = thrown;
            thrown = null;
            error?.Throw();
            return status;
        }
    }

    static class Handles
    {
        /// <summary>0 for null. One that was disposed of must not pass for none.</summary>
        internal static ulong Of(Handle handle) =>
            handle == null ? 0 : handle.Value != 0 ? handle.Value : throw new ObjectDisposedException(handle.GetType().Name);
    }

    public partial struct Vec3
    {
        public Vec3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public override string ToString() => $"({x}, {y}, {z})";
    }
}
