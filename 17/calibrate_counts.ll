declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare <16 x i64> @llvm.smax.v16i64(<16 x i64>, <16 x i64>)
declare <16 x i64> @llvm.smin.v16i64(<16 x i64>, <16 x i64>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v68 = alloca i1
  %v87 = alloca i64
  store i64 0, ptr %v87
  %v110 = alloca [6 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 120
  %v24 = load i64, ptr %v23
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v3, i64 112
  %v27 = load i64, ptr %v26
  %v28 = add i64 %a0, 112
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v29, i64 16
  %v31 = load i64, ptr %v30
  %v32 = getelementptr i8, ptr %v29, i64 24
  %v33 = load i64, ptr %v32
  %v34 = inttoptr i64 %v31 to ptr
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = getelementptr i8, ptr %v34, i64 8
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v36, i64 8
  %v41 = load i64, ptr %v40
  %v42 = icmp eq i64 %v16, 150
  %v43 = and i1 true, %v42
  %v44 = icmp eq i64 %v18, 1200
  %v45 = icmp slt i64 150, 2
  %v46 = or i1 %v44, %v45
  %v47 = icmp eq i64 22500, 0
  %v48 = or i1 %v46, %v47
  %v49 = and i1 %v43, %v48
  %v50 = icmp eq i64 %v20, 150
  %v51 = and i1 %v49, %v50
  %v52 = icmp eq i64 %v22, 8
  %v53 = or i1 %v52, %v45
  %v54 = or i1 %v53, %v47
  %v55 = and i1 %v51, %v54
  %v56 = icmp eq i64 %v35, 150
  %v57 = and i1 %v55, %v56
  %v58 = icmp eq i64 %v37, 1200
  %v59 = or i1 %v58, %v45
  %v60 = or i1 %v59, %v47
  %v61 = and i1 %v57, %v60
  %v62 = icmp eq i64 %v39, 150
  %v63 = and i1 %v61, %v62
  %v64 = icmp eq i64 %v41, 8
  %v65 = or i1 %v64, %v45
  %v66 = or i1 %v65, %v47
  %v67 = and i1 %v63, %v66
  store i1 %v67, ptr %v68
  %v69 = load i1, ptr %v68
  %v70 = xor i1 %v69, -1
  br i1 %v70, label %b71, label %b72, !prof !0
b71:
  ret i64 -1
b73:
  br label %b72
b72:
  %v74 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 150)
  %v75 = extractvalue {i64, i1} %v74, 0
  %v76 = extractvalue {i64, i1} %v74, 1
  %v77 = xor i1 %v76, -1
  %v78 = icmp sge i64 150, 0
  %v79 = and i1 %v77, %v78
  %v80 = and i1 true, %v79
  %v81 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v75, i64 150)
  %v82 = extractvalue {i64, i1} %v81, 0
  %v83 = extractvalue {i64, i1} %v81, 1
  %v84 = xor i1 %v83, -1
  %v85 = and i1 %v84, %v78
  %v86 = and i1 %v80, %v85
  %v88 = select i1 %v86, i64 %v82, i64 -1
  %v89 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v87, i64 %v88, ptr null)
  %v90 = icmp eq i64 %v89, 0
  br i1 %v90, label %b91, label %b92, !prof !0
b91:
  %v93 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v93, label %b94, label %b95
b94:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b95
b95:
  store i64 -3, ptr %v0
  br label %b2
b96:
  br label %b92
b92:
  %v97 = inttoptr i64 %v89 to ptr
  %v98 = getelementptr i8, ptr %v97, i64 64
  %v99 = load i64, ptr %v1
  %v100 = sub i64 %v99, 87234
  store i64 %v100, ptr %v1
  %v101 = load i64, ptr %v1
  %v102 = icmp slt i64 %v101, 0
  br i1 %v102, label %b103, label %b104, !prof !0
b103:
  store i64 524288, ptr %v1
  %v105 = call i64 @thalweg_poll(i64 %a0)
  %v106 = icmp slt i64 %v105, 0
  br i1 %v106, label %b107, label %b108
b107:
  store i64 %v105, ptr %v0
  br label %b2
b109:
  br label %b108
b108:
  br label %b104
b104:
  store ptr %v6, ptr %v110
  %v111 = getelementptr i8, ptr %v110, i64 8
  store i64 %v8, ptr %v111
  %v112 = getelementptr i8, ptr %v110, i64 16
  store ptr %v25, ptr %v112
  %v113 = getelementptr i8, ptr %v110, i64 24
  store i64 %v27, ptr %v113
  %v114 = getelementptr i8, ptr %v110, i64 32
  store ptr %v98, ptr %v114
  %v115 = getelementptr i8, ptr %v110, i64 40
  store i64 %v89, ptr %v115
  %v116 = ptrtoint ptr %v110 to i64
  %v117 = icmp sgt i64 1407, 0
  br i1 %v117, label %b118, label %b119
b118:
  %v120 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line33 to i64), i64 %v116, i64 %a0, i64 1407, i64 87234, i64 1)
  %v121 = icmp ne i64 %v120, 0
  br i1 %v121, label %b122, label %b123, !prof !0
b122:
  store i64 %v120, ptr %v0
  br label %b2
b124:
  br label %b123
b123:
  br label %b119
b119:
  call void @thalweg_retain(i64 %v89)
  %v125 = getelementptr i8, ptr %v3, i64 144
  store i64 %v89, ptr %v125
  %v126 = getelementptr i8, ptr %v3, i64 152
  store ptr %v98, ptr %v126
  %v127 = getelementptr i8, ptr %v3, i64 160
  store i64 150, ptr %v127
  %v128 = getelementptr i8, ptr %v3, i64 168
  store i64 150, ptr %v128
  %v129 = getelementptr i8, ptr %v3, i64 176
  store i64 1200, ptr %v129
  %v130 = getelementptr i8, ptr %v3, i64 184
  store i64 8, ptr %v130
  store i64 0, ptr %v0
  br label %b2
b131:
  br label %b2
b2:
  %v132 = load i64, ptr %v87
  %v133 = icmp ne i64 %v132, 0
  br i1 %v133, label %b134, label %b135
b134:
  call void @thalweg_release(i64 %v132)
  br label %b135
b135:
  %v136 = load i64, ptr %v0
  ret i64 %v136
b137:
  unreachable
}
define internal i64 @task1_line33(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v17 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = add i64 0, %a2
  %v16 = add i64 0, %a3
  store i64 %v15, ptr %v17
  %v37 = icmp ugt <16 x i64> splat (i64 8), splat (i64 63)
  %v38 = select <16 x i1> %v37, <16 x i64> splat (i64 63), <16 x i64> splat (i64 8)
  %v41 = icmp ugt <16 x i64> splat (i64 14), splat (i64 63)
  %v42 = select <16 x i1> %v41, <16 x i64> splat (i64 63), <16 x i64> splat (i64 14)
  br label %b18
b18:
  %v20 = load i64, ptr %v17
  %v21 = icmp sge i64 %v20, %v16
  br i1 %v21, label %b19, label %b22
b22:
  %v23 = sub i64 %v20, 0
  %v24 = mul i64 %v20, 16
  %v25 = call i64 @llvm.smin.i64(i64 22484, i64 %v24)
  %v26 = mul i64 %v25, 8
  %v27 = getelementptr i8, ptr %v4, i64 %v26
  %v28 = load <16 x i64>, ptr %v27, align 1
  %v29 = getelementptr i8, ptr %v8, i64 %v26
  %v30 = load <16 x i64>, ptr %v29, align 1
  %v31 = sub <16 x i64> %v28, %v30
  %v32 = call <16 x i64> @llvm.smax.v16i64(<16 x i64> %v31, <16 x i64> splat (i64 0))
  %v33 = call <16 x i64> @llvm.smin.v16i64(<16 x i64> %v32, <16 x i64> splat (i64 4095))
  %v34 = getelementptr i8, ptr %v12, i64 %v26
  %v35 = mul <16 x i64> %v33, splat (i64 310)
  %v36 = add <16 x i64> %v35, splat (i64 128)
  %v39 = ashr <16 x i64> %v36, %v38
  %v40 = mul <16 x i64> %v33, %v33
  %v43 = ashr <16 x i64> %v40, %v42
  %v44 = add <16 x i64> %v39, %v43
  %v45 = add <16 x i64> %v44, splat (i64 7)
  store <16 x i64> %v45, ptr %v34, align 1
  %v46 = add nsw i64 %v20, 1
  store i64 %v46, ptr %v17
  br label %b18
b19:
  br label %b2
b2:
  %v47 = load i64, ptr %v0
  ret i64 %v47
b48:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
